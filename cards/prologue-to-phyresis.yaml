name: Prologue to Phyresis
type: Instant
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - {kind: put_counters, counter: poison, 'on': opponents}
  - {kind: draw}
