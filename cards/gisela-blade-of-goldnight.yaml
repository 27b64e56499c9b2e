name: Gisela, Blade of Goldnight
type: Legendary Creature - Angel
cost: '{4}{R}{W}{W}'
pt: 5/5
keywords: [flying, first strike]
abilities:
- kind: replace
  'on':
    event: damage
    other:
      kind: together
      of:
      - opponents
      - kind: filter
        all: [permanent]
        controller: opponents
  amount: {kind: times, factor: 2, of: that_much}
- kind: prevent
  to:
    kind: together
    of:
    - you
    - kind: filter
      all: [permanent]
      controller: you
  amount: {kind: half, of: event_amount, round_up: true}
