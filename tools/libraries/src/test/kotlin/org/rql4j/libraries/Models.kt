package org.rql4j.libraries

import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds

@JvmInline
value class Sku(val code: String) {
  init {
    require(code.isNotEmpty()) { "a code is not empty" }
  }
}

@JvmInline value class Stock(val units: UInt)

data class Town(val city: String, val zip: Int) : Comparable<Town> {
  override fun compareTo(other: Town) = compareValuesBy(this, other, { it.zip }, { it.city })
}

data class KotlinParcel(val label: String, val weight: Int, val to: Town, val inside: List<KotlinParcel>)

class Shelf {
  var sku = Sku("A-1")
  var spare: Sku? = null
  var units: UInt = 4_000_000_000u
  var reserved: UInt? = 3_000_000_000u
  var serial: ULong = ULong.MAX_VALUE
  var level: UByte = 200u
  var stock = Stock(3_500_000_000u)
  var timeout: Duration = 90.seconds
  var isLabel: String = "fragile"
  var isOpen = true
  val history = listOf(Sku("A-0"), Sku("A-1"))
  val counts = mapOf(Sku("A-1") to 4_000_000_000u)
  val sizes = buildMap { put("size", 7) }
  val report = lazy { error("it was computed") }
}

data class Batch(val sku: Sku, val units: UInt, val home: Town)

class Store {
  var batch = Batch(Sku("A-1"), 4_000_000_000u, Town("Oslo", 1))
}
