"803.1": {nothing_to_observe: "Introduces the rules that follow."}
"803.1a": {not_covered: "A way for a case to choose the attack left or attack right option."}
"803.1b": {not_covered: "A way for a case to choose the attack left or attack right option."}
