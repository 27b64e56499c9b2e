"806.1": {nothing_to_observe: "Introduces the rules that follow."}
"806.2": {nothing_to_observe: "Introduces the rules that follow."}
"806.2a": {nothing_to_observe: "Says which options go with a variant."}
"806.2b": {nothing_to_observe: "Says which options go with a variant."}
"806.2c": {nothing_to_observe: "Says which options go with a variant."}
