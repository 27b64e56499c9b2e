"615.2": {nothing_to_observe: "Points to the rules on sources of damage."}
