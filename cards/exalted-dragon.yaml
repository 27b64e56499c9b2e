name: Exalted Dragon
type: Creature - Dragon
cost: '{4}{W}{W}'
pt: 5/5
keywords: [flying]
abilities:
- kind: rule
  rule: cant_attack
  cost:
    sacrifice:
      kind: choose
      of:
        kind: filter
        all: [Land]
