name: Angel's Grace
type: Instant
cost: '{W}'
keywords: [split second]
abilities:
- kind: spell
  effects:
  - kind: impose
    ability: {kind: rule, rule: cant_lose, what: you}
  - kind: impose
    ability: {kind: rule, rule: cant_win, what: opponents}
  - kind: impose
    ability: {kind: rule, rule: life_floor, what: you, amount: 1}
