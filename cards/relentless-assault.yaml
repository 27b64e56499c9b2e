name: Relentless Assault
type: Sorcery
cost: '{2}{R}{R}'
abilities:
- kind: spell
  effects:
  - kind: untap
    what:
      kind: filter
      all: [Creature, attacked this turn]
  - kind: extra_phases
    phases: [combat, main]
