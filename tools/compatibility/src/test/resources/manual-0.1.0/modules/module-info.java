module shop {
  requires org.rql4j.execution;

  opens shop to org.rql4j.execution;

  provides org.rql4j.module.RqlModule with shop.ShopModule;
}
