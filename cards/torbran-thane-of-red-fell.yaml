name: Torbran, Thane of Red Fell
type: Legendary Creature - Dwarf Noble
cost: '{1}{R}{R}{R}'
pt: 2/4
abilities:
- kind: replace
  'on':
    event: damage
    subject:
      kind: filter
      all: [red]
      controller: you
    other:
      kind: together
      of:
      - opponents
      - kind: filter
        all: [permanent]
        controller: opponents
  amount:
    kind: sum
    of: [that_much, 2]
