konane_module(render FOLDERS . USES base board layout LIBRARIES PkgConfig::PangoCairo pugixml::pugixml)
