<Configuration>
  <Loggers>
    <Root level="INFO"/>
  </Loggers>
</Configuration>
