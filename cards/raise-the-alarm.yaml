name: Raise the Alarm
type: Instant
cost: '{1}{W}'
abilities:
- kind: spell
  effects:
  - kind: create_token
    face:
      name: Soldier
      type: Creature - Soldier
      pt: 1/1
      colors: [white]
    amount: 2
