module example {
  requires org.rql4j.execution;

  opens example to org.rql4j.execution;

  provides org.rql4j.module.RqlModule with example.ShopModule;
}
