name: Call the Coppercoats
type: Instant
cost: '{2}{W}'
abilities:
- kind: rule
  rule: costs_more
  cost:
    mana: '{1}{W}'
    times:
      kind: sum
      of:
      - {kind: stat, stat: targets}
      - -1
  zone: stack
- kind: spell
  effects:
  - kind: create_token
    face:
      name: Human Soldier
      type: Creature - Human Soldier
      pt: 1/1
      colors: [white]
    amount:
      kind: count
      of:
        kind: filter
        all: [Creature]
        controller: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [opponent]
    any_number: true
