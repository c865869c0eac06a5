lanekeep_module(client/player USES shared/protocol)
lanekeep_module(client/bot USES client/player server/embedded)
lanekeep_module(client/bot_program PROGRAM lanekeep-bot USES client/bot shared/program)
install(TARGETS lanekeep-bot)
