"507.1": {not_covered: "Needs a multiplayer game with one chosen defender; in a case every opponent defends."}
