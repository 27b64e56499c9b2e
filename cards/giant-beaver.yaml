name: Giant Beaver
type: Creature - Beaver Mount
cost: '{3}{G}'
pt: 4/4
keywords: [vigilance]
abilities:
- kind: triggered
  effects:
  - kind: put_counters
    counter: +1/+1
    'on': {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      among: {kind: tapped_this_turn_for, keyword: saddle}
  'on':
  - {event: attacks, subject: self}
  provided:
    kind: is
    of: self
    fits:
      kind: filter
      all: [saddled]
- {kind: keyword, name: saddle, amount: 3}
