// What C++ needs without its standard library: statics, thread-locals, virtual functions, new and delete.
extern "C" int printf(const char *, ...);

struct Shape {
    int size;
    Shape(int size) : size(size) { printf("make %d\n", size); }
    virtual ~Shape() { printf("drop %d\n", size); }
    virtual int area() = 0;
};

struct alignas(64) Square : Shape {
    Square(int size = 9) : Shape(size) {}
    int area() override { return size * size; }
};

static Square global(1);
static thread_local Square own(2);

__attribute__((noinline)) static Shape &once(int size) {
    static Square first(size);
    return first;
}

int main() {
    Shape *volatile one = new Square(5);
    Square *volatile several = new Square[2];
    printf("%d %d\n", one->area(), int(reinterpret_cast<unsigned long>(several) % 64));
    printf("%d\n", once(3).area());
    printf("%d\n", once(4).area());
    printf("%d\n", own.area());
    delete one;
    delete[] several;
}
