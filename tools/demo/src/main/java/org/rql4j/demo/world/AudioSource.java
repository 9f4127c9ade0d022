package org.rql4j.demo.world;

/** Plays a sound at its object. */
public final class AudioSource extends Component {
  private String clip = "";
  private float volume = 1;
  private boolean looping;

  AudioSource(int id, GameObject gameObject) {
    super(id, gameObject);
  }

  public String getClip() {
    return clip;
  }

  public void setClip(String clip) {
    this.clip = clip;
  }

  public float getVolume() {
    return volume;
  }

  public void setVolume(float volume) {
    this.volume = volume;
  }

  public boolean isLooping() {
    return looping;
  }

  public void setLooping(boolean looping) {
    this.looping = looping;
  }
}
