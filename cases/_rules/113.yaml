"113.1": {nothing_to_observe: "Introduces the rules that follow."}
"113.1a": {nothing_to_observe: "Defines a term that other rules use."}
"113.2": {nothing_to_observe: "Defines a term that other rules use."}
"113.2d": {nothing_to_observe: "Defines a term that other rules use."}
"113.3": {nothing_to_observe: "Introduces the rules that follow."}
"113.6c": {not_covered: "An ability that works everywhere but on the battlefield, as Grist's does."}
