konane_module(render . USES layout LIBRARIES PkgConfig::Cairo)
