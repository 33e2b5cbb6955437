"""`python -m tomarigi` is the `tomarigi` command."""

from tomarigi._cli import main

if __name__ == "__main__":
    main()
