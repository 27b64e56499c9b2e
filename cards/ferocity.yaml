name: Ferocity
type: Enchantment - Aura
cost: '{1}{G}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: put_counters, counter: +1/+1, 'on': subject}
  'on':
  - {event: blocks, subject: host, per: subject}
  - {event: becomes_blocked, subject: host, per: subject}
