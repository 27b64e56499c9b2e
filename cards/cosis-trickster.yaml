name: Cosi's Trickster
type: Creature - Merfolk Wizard
cost: '{U}'
pt: 1/1
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: put_counters, counter: +1/+1}
  'on':
  - {event: shuffles, player: opponents}
