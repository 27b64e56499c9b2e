name: Renounce the Guilds
type: Instant
cost: '{1}{W}'
abilities:
- kind: spell
  effects:
  - kind: sacrifice
    what:
      kind: choose
      of:
        kind: filter
        all: [multicolored, permanent]
      by: players
