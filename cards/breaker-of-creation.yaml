name: Breaker of Creation
type: Creature - Eldrazi
cost: '{6}{C}{C}'
pt: 8/4
keywords: [hexproof from white, hexproof from blue, hexproof from black, hexproof from red, hexproof from green]
abilities:
- kind: triggered
  effects:
  - kind: gain_life
    amount:
      kind: count
      of:
        kind: filter
        all: [colorless, permanent]
        controller: you
  'on':
  - {event: casts, subject: self, player: you}
  zone: stack
- {kind: keyword, name: annihilator, amount: 2}
