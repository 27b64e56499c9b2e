"903.1": {nothing_to_observe: "Introduces the rules that follow."}
"903.2": {nothing_to_observe: "Introduces the rules that follow."}
"903.3b": {not_covered: "A commander that is melded or merged, which the oracle does not play."}
"903.3c": {not_covered: "A commander that is melded or merged, which the oracle does not play."}
"903.3e": {not_covered: "An effect on a commander's characteristics, or a choice between two commanders."}
"903.9c": {not_covered: "A commander that is melded or merged, which the oracle does not play."}
"903.11a": {not_covered: "A starting deck, which a position does not show."}
"903.12": {nothing_to_observe: "Introduces the rules that follow."}
"903.12a": {not_covered: "A way for a case to choose this option."}
"903.12f": {not_covered: "An effect that asks for the starting life total in this variant."}
"903.12h": {not_covered: "A way for a case to choose this option."}
