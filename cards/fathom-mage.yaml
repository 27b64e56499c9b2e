name: Fathom Mage
type: Creature - Human Wizard
cost: '{2}{G}{U}'
pt: 1/1
keywords: [evolve]
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: draw}
  'on':
  - {event: counters_put, subject: self, counter: +1/+1, per: unit}
