"603.1": {nothing_to_observe: "says how triggered abilities are written"}
"603.1a": {not_covered: "a triggered ability with a closing instruction, such as that it cannot be countered"}
"603.1b": {not_covered: "an ability with several trigger conditions that asks whether all have happened"}
"603.2f": {not_covered: "an object that meets its trigger condition while staying hidden"}
"603.7f": {not_covered: "a replacement effect that creates a delayed trigger, and a change of control"}
"603.7g":
  not_covered: "a static ability that permits an action and creates a delayed trigger, and a change of control"
"603.7h": {not_covered: "a delayed trigger tied to how often an ability has resolved"}
"603.10d": {not_covered: "a permanent with an ability that triggers on losing control of it"}
"603.10g": {not_covered: "Planechase"}
"603.12a": {not_covered: "a reflexive trigger on a cost that can be paid many times"}
