"607.1b": {not_covered: "A card with such a pair of linked abilities."}
"607.1c": {not_covered: "A card with such a pair of linked abilities."}
"607.1d": {not_covered: "A card with such a pair of linked abilities."}
"607.2": {nothing_to_observe: "Introduces the rules that follow."}
"607.2c": {not_covered: "A card with such a pair of linked abilities."}
"607.2e": {not_covered: "A card with such a pair of linked abilities."}
"607.2g": {not_covered: "A card with such a pair of linked abilities."}
"607.2j": {not_covered: "A card with such a pair of linked abilities."}
