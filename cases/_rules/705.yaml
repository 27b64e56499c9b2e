"705.1": {nothing_to_observe: "How players handle the cards is no part of what an engine reports."}
"705.3": {not_covered: "A flip whose result an effect states."}
