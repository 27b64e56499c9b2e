name: Breath of Fury
type: Enchantment - Aura
cost: '{2}{R}{R}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
    controller: you
- kind: triggered
  effects:
  - {kind: sacrifice, what: subject}
  - kind: attach
    to:
      kind: choose
      of:
        kind: filter
        all: [Creature]
        controller: you
  - kind: if
    condition: done
    effects:
    - kind: untap
      what:
        kind: filter
        all: [Creature]
        controller: you
    - kind: extra_phases
      phases: [combat]
  'on':
  - {event: damage, subject: host, other: players, combat: true}
