package wipeline.render.gl;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_LINES;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glDrawElements;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import java.util.List;
import java.util.stream.IntStream;
import wipeline.model.Size;

/** Triangles in the driver's memory. */
public final class Mesh implements AutoCloseable {
    private final int array = glGenVertexArrays();
    private final int vertexBuffer = glGenBuffers();
    private final int indexBuffer = glGenBuffers();
    private int indexCount;

    /** @param layout the number of floats in each attribute of a vertex */
    public Mesh(List<Integer> layout) {
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer);
        int stride = Float.BYTES * layout.stream().mapToInt(Integer::intValue).sum();
        long offset = 0;
        for (int i = 0; i < layout.size(); i++) {
            glEnableVertexAttribArray(i);
            glVertexAttribPointer(i, layout.get(i), GL_FLOAT, false, stride, offset);
            offset += (long) Float.BYTES * layout.get(i);
        }
    }

    public Mesh fill(float[] vertices, int[] indices) {
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        glBufferData(GL_ARRAY_BUFFER, vertices, GL_STATIC_DRAW);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
        indexCount = indices.length;
        return this;
    }

    /** Fills it with a rectangle, as corners from 0 to 1 across {@code whole}. */
    public Mesh fill(Box box, Size whole) {
        float left = (float) box.left() / whole.width();
        float right = (float) box.right() / whole.width();
        float top = (float) box.top() / whole.height();
        float bottom = (float) box.bottom() / whole.height();
        return fill(new float[] {left, top, right, top, left, bottom, right, bottom}, new int[] {0, 1, 2, 2, 1, 3});
    }

    /** Separate quads, row after row. Each corner is its quad's column and row, plus 0 or a half. */
    public Mesh fillWithQuads(int columns, int rows) {
        int[] triangles = {0, 1, 2, 2, 1, 3};
        float[] corners = new float[8 * columns * rows];
        for (int i = 0; i < corners.length / 2; i++) {
            int row = i / 4 / columns;
            corners[2 * i] = i / 4 % columns + (i % 2 == 0 ? 0 : 0.5f);
            corners[2 * i + 1] = row + (i % 4 < 2 ? 0 : 0.5f);
        }
        return fill(
                corners,
                IntStream.range(0, 6 * columns * rows)
                        .map(i -> 4 * (i / 6) + triangles[i % 6])
                        .toArray());
    }

    /** @param ends two points of two numbers for each line */
    void drawLines(float[] ends) {
        fill(ends, new int[0]);
        glDrawArrays(GL_LINES, 0, ends.length / 2);
    }

    public void draw() {
        glBindVertexArray(array);
        glDrawElements(GL_TRIANGLES, indexCount, GL_UNSIGNED_INT, 0L);
    }

    @Override
    public void close() {
        glDeleteVertexArrays(array);
        glDeleteBuffers(new int[] {vertexBuffer, indexBuffer});
    }
}
