# These are the steps of CHANGELOG.md that the commands of earlier releases need.

# Leave out the flags that had no effect.
s/(konane eval 1 --max-stones 5) --no-annotate --columns 2 --mark 0,0/\1/
/konane (solve|search|atlas) /s/ --max-stones [0-9]*//
/konane atlas /s/ --max-steps [0-9]*//
/konane atlas build /s/ --max-printed [0-9]*//
/konane atlas list /s/ --threads [0-9]*//

# To be refused where the paper's board is too large, name its strategy.
s/(konane compile -e '\*40')$/\1 --strategy carvalho-santos/

# For the list of moves alone, give a depth of 0.
/--json/!s/(konane solve .*--moves)/\1 --depth 0/
