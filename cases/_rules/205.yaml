"205.1": {nothing_to_observe: "Introduces the rules that follow."}
"205.2": {nothing_to_observe: "Introduces the rules that follow."}
"205.2a": {nothing_to_observe: "Lists symbols or types."}
"205.3": {nothing_to_observe: "Introduces the rules that follow."}
"205.3d": {not_covered: "An effect that gives a subtype to an object without its card type."}
"205.3f": {nothing_to_observe: "Says that an older wording was replaced."}
"205.3g": {nothing_to_observe: "Lists symbols or types."}
"205.3h": {nothing_to_observe: "Lists symbols or types."}
"205.3i": {nothing_to_observe: "Lists symbols or types."}
"205.3j": {nothing_to_observe: "Lists symbols or types."}
"205.3k": {nothing_to_observe: "Lists symbols or types."}
"205.3n": {nothing_to_observe: "Lists symbols or types."}
"205.3p": {nothing_to_observe: "Lists symbols or types."}
"205.3q": {nothing_to_observe: "Lists symbols or types."}
"205.3r": {nothing_to_observe: "Lists symbols or types."}
"205.4": {nothing_to_observe: "Introduces the rules that follow."}
"205.4a": {nothing_to_observe: "Lists symbols or types."}
