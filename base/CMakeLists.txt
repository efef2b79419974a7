konane_module(base FOLDERS . LIBRARIES utf8cpp)
