retinacast_module(archive
  SOURCES Records.cpp
  PUBLIC retinacast_formats
  PRIVATE Qt6::Sql)
