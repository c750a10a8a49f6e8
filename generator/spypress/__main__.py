from spypress.cli.main import main

main(prog_name="spypress")
