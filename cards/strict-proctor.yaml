name: Strict Proctor
type: Creature - Spirit Cleric
cost: '{1}{W}'
pt: 1/3
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: may
    cost: {mana: '{2}'}
    otherwise:
    - {kind: counter, what: triggered_ability}
    who: {kind: controller_of, of: triggered_ability}
  'on':
  - {event: triggers, destination: battlefield}
