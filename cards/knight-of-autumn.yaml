name: Knight of Autumn
type: Creature - Dryad Knight
cost: '{1}{G}{W}'
pt: 2/1
abilities:
- kind: triggered
  modes:
  - effects:
    - {kind: put_counters, counter: +1/+1, amount: 2}
  - effects:
    - kind: destroy
      what: {kind: target}
    targets:
    - fits:
        kind: filter
        any: [Artifact, Enchantment]
  - effects:
    - {kind: gain_life, amount: 4}
  'on':
  - {event: moves, subject: self, destination: battlefield}
