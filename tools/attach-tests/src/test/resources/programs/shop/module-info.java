module com.shop {}
