"724.1a":
  not_covered: "An ability that triggers during the same resolution, before the turn or phase is ended."
"724.1c": {not_covered: "A state-based action or a trigger that exiling the stack brings about."}
"724.1f": {not_covered: "A state-based action or a trigger that exiling the stack brings about."}
"724.2a":
  not_covered: "An ability that triggers during the same resolution, before the turn or phase is ended."
"724.2c": {not_covered: "A state-based action or a trigger that exiling the stack brings about."}
"724.2f": {not_covered: "A state-based action or a trigger that exiling the stack brings about."}
"724.2g": {nothing_to_observe: "The one card that ends combat can be cast only in combat."}
