name: Rasputin Dreamweaver
type: Legendary Creature - Human Wizard
cost: '{4}{W}{U}'
pt: 4/1
abilities:
- kind: enters
  counters:
  - {counter: dream, amount: 7}
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost:
    remove_counters: {counter: dream}
- kind: activated
  effects:
  - kind: impose
    ability: {kind: prevent, to: self, shield: 1}
  cost:
    remove_counters: {counter: dream}
- kind: triggered
  effects:
  - {kind: put_counters, counter: dream}
  'on':
  - {event: step, player: you, step: upkeep}
  condition:
    kind: is
    of: self
    fits:
      kind: filter
      all: [began turn untapped]
- {kind: rule, rule: counter_limit, amount: 7, word: dream}
