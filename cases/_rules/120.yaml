"120.1a": {not_covered: "Untargeted damage aimed at a permanent that has stopped being a creature."}
"120.2": {nothing_to_observe: "Introduces the two ways in which damage is dealt."}
