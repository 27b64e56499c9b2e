name: Frodo Baggins
type: Legendary Creature - Halfling Scout
cost: '{G}{W}'
pt: 1/3
abilities:
- kind: triggered
  effects:
  - {kind: ring_tempts}
  'on':
  - event: moves
    subject:
      kind: together
      of:
      - self
      - kind: filter
        all: [Legendary, Creature]
        controller: you
        but: self
    destination: battlefield
- kind: rule
  rule: must_be_blocked
  condition:
    kind: exists
    of:
      kind: filter
      all: [ring-bearer]
      controller: you
      among: self
