"614.2": {nothing_to_observe: "Points to the rules on sources of damage."}
"614.10b": {not_covered: "An effect that skips something and then has the player act, as Time Vault does."}
"614.12b":
  not_covered: "Several permanents that enter together and ask for more than their controller can pay."
