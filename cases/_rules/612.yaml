"612.2a": {not_covered: "An effect that changes creature types in a text, as Artificial Evolution does."}
"612.5": {not_covered: "An effect that changes a whole text box or name."}
"612.6": {not_covered: "An effect that changes a whole text box or name."}
"612.7": {not_covered: "An effect that changes a whole text box or name."}
"612.8": {not_covered: "An effect that sets a name and is no copy effect."}
