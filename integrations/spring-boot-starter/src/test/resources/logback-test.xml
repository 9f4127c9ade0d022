<configuration>
  <appender name="problems" class="ch.qos.logback.core.ConsoleAppender">
    <filter class="ch.qos.logback.classic.filter.ThresholdFilter">
      <level>ERROR</level>
    </filter>
    <encoder>
      <pattern>%level %logger %message%n</pattern>
    </encoder>
  </appender>
  <root level="INFO">
    <appender-ref ref="problems"/>
  </root>
</configuration>
