# A solver that runs PROGRAM through make. It spoils the answer with any variable
# that reaches it from an outer make, as make itself does with "Entering directory".
run:
	@printf %s '$(BUILD)$(DATA)$(DEALS)$(TIME)$(EXACT)$(if $(SOLVER),SOLVER)'
	@'$(PROGRAM)'
