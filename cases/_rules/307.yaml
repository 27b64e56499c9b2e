"307.3": {nothing_to_observe: "Lists symbols or types."}
"307.5a": {not_covered: "A spell that asks whether a sorcery could have been cast then."}
