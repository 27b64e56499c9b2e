"707.1": {nothing_to_observe: "Introduces the rules that follow."}
"707.2c": {not_covered: "A static ability that makes one permanent a copy of another."}
"707.9g": {not_covered: "A copy effect with a linked trigger, and a second copy effect after it."}
"707.13": {not_covered: "A copy of a card that is known only by its name."}
"707.14": {not_covered: "A copy of a card that is known only by its name."}
