lanekeep_module(tools/reference PROGRAM lanekeep-reference USES shared/content)
if(LANEKEEP_WINDOW)
  lanekeep_module(tools/demo PROGRAM lanekeep-demo USES client/bot/play client/screens)
endif()
