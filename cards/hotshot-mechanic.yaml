name: Hotshot Mechanic
type: Artifact Creature - Fox Pilot
cost: '{W}'
pt: 2/1
abilities:
- kind: rule
  rule: taps_for_more
  other:
    kind: filter
    any: [Vehicle]
  amount: 2
